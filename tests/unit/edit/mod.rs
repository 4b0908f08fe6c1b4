//! Editing a copy of a graph, and the rankings that say why.

use super::common;
mod contributions;
mod copies;
mod edits;
mod rankings;

use std::rc::Rc;

use lsek::app::{Session, edit::edits::EditList};

/// Every third MUTAG molecule, from the first.
fn some_molecules() -> Rc<Session> {
    Rc::new(Session::new(common::mutag().subset(&(0..188).step_by(3).collect::<Vec<_>>())))
}

fn edit_list(text: &str) -> EditList {
    text.parse().unwrap()
}
