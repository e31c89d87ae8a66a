//! The fewest changes that turn a written value into another.

use serde_json::Value;

use crate::field::{Field, Kind};
use crate::lua::{self, Change, Node, Shape, Step};
use crate::value::{items, keys, same};

pub(super) struct Difference<'a> {
    mod_name: &'a str,
    path: Vec<Step>,
    pub changes: Vec<(Vec<Step>, Change)>,
}

/// A field's value before and after, as the engine has it.
#[derive(Clone, Copy)]
pub(super) struct Edit<'a> {
    pub field: &'a Field,
    pub old: &'a Value,
    pub new: &'a Value,
}

impl Edit<'_> {
    /// The Lua that makes this edit where nothing is written yet, on top of what is inherited.
    pub fn on_top(&self, mod_name: &str) -> String {
        let (Edit { field, old, new }, count) = (*self, items(self.old).len());
        let (kept, added) = items(new).split_at(count.min(items(new).len()));
        // Numbers are a tuple or a table of figures, and not a collection that another mod might add to.
        let gathers = !matches!(field.inner("").kind, Kind::Number { .. });
        if gathers && count > 0 && !added.is_empty() && same(old, &kept.into()) {
            return format!("append {}", lua::write(&field.shrink(&added.into(), &Value::Null, mod_name)));
        }
        if new.is_null() { "remove".into() } else { lua::write(&field.shrink(new, old, mod_name)) }
    }

    /// The Lua that gives the new value, whatever is inherited.
    pub fn outright(&self, mod_name: &str) -> String {
        let whole = lua::write(&self.field.shrink(self.new, &Value::Null, mod_name));
        match self.new {
            Value::Null => "remove".into(),
            Value::Object(_) | Value::Array(_) if !matches!(self.field.kind, Kind::List(_)) => {
                format!("replace {whole}")
            }
            _ => whole,
        }
    }
}

impl<'a> Difference<'a> {
    pub fn new(mod_name: &'a str, path: Vec<Step>) -> Self {
        Difference { mod_name, path, changes: Vec::new() }
    }

    fn note(&mut self, step: Option<Step>, change: Change) {
        self.changes.push((self.path.iter().cloned().chain(step).collect(), change));
    }

    fn fresh(&self, field: &Field, value: &Value) -> String {
        lua::write(&field.shrink(value, &Value::Null, self.mod_name))
    }

    /// With `merges`, what `node` leaves out is inherited, and otherwise it is the default.
    pub fn find(&mut self, node: Option<&Node>, edit: Edit, merges: bool) {
        let Edit { field, old, new } = edit;
        if same(old, new) {
            return;
        }
        let Some(node) = node else {
            let lua = if merges { edit.on_top(self.mod_name) } else { self.fresh(field, new) };
            return self.note(None, Change::Set(lua));
        };
        let written = node.entries().len();
        let inherited = items(old).len().saturating_sub(written);
        match (&field.kind, &node.shape) {
            _ if new.is_null() => self.note(None, Change::Delete),
            (Kind::Record(_) | Kind::Map(_), shape) if node.is_table() => {
                self.in_table(node, edit, merges && matches!(shape, Shape::Table(_)));
            }
            (Kind::List(of), Shape::Append(_)) if items(new).starts_with(&items(old)[..inherited]) => {
                match &items(new)[inherited..] {
                    [] => self.note(None, Change::Delete),
                    added => self.in_list(node, of, &items(old)[inherited..], added),
                }
            }
            (Kind::List(of), Shape::Table(_) | Shape::Replace(_))
                if node.is_table() && written == items(old).len() =>
            {
                self.in_list(node, of, items(old), items(new));
            }
            _ => self.note(None, Change::Set(self.fresh(field, new))),
        }
    }

    fn inside(&mut self, step: Step, node: Option<&Node>, edit: Edit, merges: bool) {
        self.path.push(step);
        self.find(node, edit, merges);
        self.path.pop();
    }

    fn in_table(&mut self, node: &Node, Edit { field, old, new }: Edit, merges: bool) {
        for key in keys(old, new) {
            let edit = Edit { field: field.inner(key), old: &old[key], new: &new[key] };
            let is_default = matches!(field.kind, Kind::Record(_)) && same(edit.new, &edit.field.default);
            if !merges && is_default && !same(edit.old, edit.new) {
                self.note(Some(Step::Key(key.clone())), Change::Delete);
            } else {
                self.inside(Step::Key(key.clone()), node.get(key), edit, merges);
            }
        }
    }

    fn in_list(&mut self, node: &Node, field: &Field, old: &[Value], new: &[Value]) {
        let head = old.iter().zip(new).take_while(|(old, new)| same(old, new)).count();
        let tail =
            old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| same(a, b)).count();
        if old.len() == new.len() {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                let item = node.entries().get(index).map(|entry| &entry.node);
                self.inside(Step::Index(index), item, Edit { field, old, new }, false);
            }
            return;
        }
        for index in (head..old.len() - tail).rev() {
            self.note(Some(Step::Index(index)), Change::Delete);
        }
        for (index, item) in new.iter().enumerate().take(new.len() - tail).skip(head) {
            self.note(Some(Step::Index(index)), Change::Insert(self.fresh(field, item)));
        }
    }
}
