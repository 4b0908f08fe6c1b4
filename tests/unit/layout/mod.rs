//! Layouts, judged by measuring the drawings.

use super::common;
mod editing;
mod measure;
mod molecules;
mod networks;
