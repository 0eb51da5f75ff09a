//! `puzzle gen --package`: a whole problem, for a judge of one's own. The templates lie beside the code.

pub mod command;
pub mod kit;
pub mod whole_folder;
