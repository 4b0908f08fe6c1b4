//! The settings that turn prices into networks.

use super::{domain::between, table::settings};

settings! {
    /// How prices become networks.
    Market {
        /// How many days each correlation is measured over.
        window: u32 = 28, "window", "Window", between(3.0, 1000.0).slider(10.0, 120.0, 1.0);
    }
}
