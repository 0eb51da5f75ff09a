//! Java programs that are spread over several files.

use std::path::Path;

use super::file::{Helper, Source};
use super::leetcode;

/// Takes the sources under a folder, and joins each Java file that has no `main` to its program.
pub fn join_helpers(root: &Path, mut sources: Vec<Source>) -> Vec<Source> {
    let java = || sources.iter().filter(|source| source.language.name == "Java");
    let (mains, others): (Vec<_>, Vec<_>) = java().partition(|source| source.can_start());
    let program_of = |helper: &Source| {
        let mut folders = helper.path.ancestors().take_while(|folder| folder.starts_with(root));
        let mains_in = |folder| mains.iter().filter(move |main| main.path.starts_with(folder));
        let folder = folders.find(|&folder| mains_in(folder).next().is_some())?;
        let [main] = mains_in(folder).collect::<Vec<_>>()[..] else { return None };
        // The root may hold a whole class, where a file with no `main` is another student's.
        let belongs = folder != root || java().any(|source| source.uses_class_of(helper));
        belongs.then(|| (helper.path.clone(), main.path.clone(), folder.to_owned()))
    };
    let joins: Vec<_> = others.into_iter().filter_map(program_of).collect();
    for (file, main, folder) in joins {
        let path = Path::new(".").join(file.strip_prefix(&folder).unwrap_or(&file));
        let helper = sources.extract_if(.., |source| source.path == file).next();
        let main = sources.iter_mut().find(|source| source.path == main);
        if let (Some(Source { text, .. }), Some(main)) = (helper, main) {
            main.helpers.push(Helper { path, text });
            main.project = Some(folder);
        }
    }
    sources
}

impl Source {
    fn can_start(&self) -> bool {
        let outline = self.outline();
        outline.after(&["void", "main", "("]).next().is_some() || leetcode::is_solution(&outline)
    }

    fn uses_class_of(&self, other: &Source) -> bool {
        let (outline, class) = (self.outline(), other.path.file_stem().unwrap_or_default());
        let class = &*class.to_string_lossy();
        self.path != other.path
            && outline.has(class)
            && outline.after(&["class", class]).count() == 0
    }
}
