//! Folders that `puzzle` reads, and files that it writes. Each of those appears whole or not at all.

mod atomic;
mod folder;
mod picture;
mod reports;
mod walk;
mod whole_folder;

pub use self::folder::CaseFolder;
pub use self::picture::PictureFile;
pub use self::reports::ReportFolder;
pub use self::walk::{entries_under, has_extension, is_hidden, natural_order};
pub use self::whole_folder::WholeFolder;
