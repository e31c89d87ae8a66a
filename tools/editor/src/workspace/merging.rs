//! Keeping both, where two windows or an outside program have changed the same files.

use std::sync::Arc;

use moonkeep_sim::Problem;

use super::Workspace;
use crate::recovery::{self, UnsavedWork};
use crate::{Files, edit_buffers};

type Bytes<'a> = Option<&'a Arc<[u8]>>;

/// Joins two edits of a text file, unless they are to the same lines.
fn merge(path: &str, base: Bytes, mine: Bytes, theirs: Bytes) -> Option<Arc<[u8]>> {
    let text = |bytes| std::str::from_utf8(bytes).ok();
    let (base, mine, theirs) = (text(base.map_or(&[][..], |base| base))?, text(mine?)?, text(theirs?)?);
    // New declarations go at the end of a file, where a merge by lines would see them as rivals.
    let added = mine.strip_prefix(base).filter(|_| path.ends_with(".lua") && theirs.starts_with(base));
    let Some(added) = added else { return Some(diffy::merge(base, mine, theirs).ok()?.into_bytes().into()) };
    let end = crate::lua::line_end_of(theirs);
    let gap = end.repeat(2);
    let paragraphs = |text| str::split(text, &gap).map(str::trim).filter(|each| !each.is_empty());
    let only_mine = paragraphs(added).filter(|mine| paragraphs(theirs).all(|theirs| theirs != *mine));
    let joined = Vec::from_iter([theirs.trim_end()].into_iter().chain(only_mine)).join(&gap);
    Some((joined + end).into_bytes().into())
}

impl Workspace {
    fn if_loads(&self, files: Files) -> Option<Files> {
        self.try_out(&files).is_ok().then_some(files)
    }

    /// The mod with both sides of every conflict, if they can be joined and it then loads.
    pub(crate) fn merged_with_disk(&self) -> Option<Files> {
        let (draft, mut files) = (&self.draft, self.draft.files().clone());
        for path in draft.conflicts() {
            let base = draft.base_of(path)?;
            files
                .insert(path.clone(), merge(path, base, draft.files().get(path), draft.on_disk().get(path))?);
        }
        self.if_loads(files)
    }

    /// Unsaved work that was found on opening, and was not put back.
    pub(crate) fn other_work(&self) -> Option<&UnsavedWork> {
        self.other_work.first()
    }

    /// The mod with [`Self::other_work`] too, if they can be joined and it then loads.
    pub(crate) fn merged_with_other_work(&self) -> Option<Files> {
        let (draft, work, mut files) = (&self.draft, self.other_work()?, self.draft.files().clone());
        for (path, theirs) in work.edits().filter(|(path, theirs)| draft.files().get(*path) != *theirs) {
            let (base, mine) = (draft.on_disk().get(path), draft.files().get(path));
            if !work.is_based_on_disk(path, draft) {
                return None;
            }
            let both = if mine == base { theirs.cloned() } else { Some(merge(path, base, mine, theirs)?) };
            edit_buffers::put(&mut files, path, both);
        }
        self.if_loads(files)
    }

    /// Takes these files, which have what is wanted of [`Self::other_work`].
    pub(crate) fn take_other_work(&mut self, files: Files) -> Result<(), Problem> {
        self.draft.change("Bring in other unsaved work", files);
        self.recovery.keep_now(&self.draft, &self.typed)?;
        self.discard_other_work();
        Ok(())
    }

    pub(crate) fn discard_other_work(&mut self) {
        self.other_work().inspect(|work| recovery::set_aside(&work.file));
        self.put_off_other_work();
    }

    /// It is offered again when the mod is next opened.
    pub(crate) fn put_off_other_work(&mut self) {
        self.other_work.drain(..self.other_work.len().min(1));
    }
}
