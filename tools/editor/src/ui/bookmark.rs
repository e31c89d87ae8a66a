//! Where the editor is, so that it opens there again after a crash or a reload.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::typing::Typed;
use super::{Editor, Tab, map_page};
use crate::catalogue::Line;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    tab: Tab,
    prototype: Option<String>,
    map: map_page::Bookmark,
    /// A mod, and a path in it.
    file: Option<(String, String)>,
    setup: Value,
}

/// Typed text, with the page that has its boxes.
#[derive(Serialize, Deserialize)]
struct Typing {
    page: Bookmark,
    boxes: Vec<Typed>,
}

impl Editor {
    /// Notes the page, and what is being typed there. Beside a playtest, that is in a prototype's form.
    pub(super) fn keep_place(&mut self, boxes: Vec<Typed>, beside: bool) {
        let page = Bookmark {
            tab: self.tab,
            prototype: self.prototype.name.clone(),
            map: self.map.bookmark(),
            file: self.code.file().map(|at| (at.mod_name.clone(), at.path.clone())),
            setup: self.desk.setup.clone(),
        };
        let workspace = &mut self.desk.workspace;
        let tab = if beside { Tab::Prototypes } else { page.tab };
        workspace.typed = match boxes.is_empty() {
            true => Value::Null,
            false => json!(Typing { page: Bookmark { tab, ..page.clone() }, boxes }),
        };
        if self.bookmark != page {
            workspace.recovery.keep_page(json!(page));
            self.bookmark = page;
        }
    }

    pub(super) fn return_to_place(&mut self) {
        let workspace = &self.desk.workspace;
        let last_page = || Bookmark::deserialize(workspace.recovery.page()).unwrap_or_default();
        let Typing { page, boxes } = Typing::deserialize(&workspace.typed)
            .unwrap_or_else(|_| Typing { page: last_page(), boxes: Vec::new() });
        (self.bookmark, self.restored) = (page.clone(), boxes);
        (self.tab, self.prototype.name, self.desk.setup) = (page.tab, page.prototype, page.setup);
        self.map.return_to(page.map);
        if let Some((mod_name, path)) = page.file {
            self.code.go_to(Line { mod_name, path, number: 0 });
        }
    }
}
