//! Setting a prototype's values and traits: in its declaration where that is ours, and otherwise in a patch.

use moonkeep_sim::Problem;
use serde_json::Value;

use super::Workspace;
use super::scripts::{Written, keys};
use super::value_diff::{Difference, Edit};
use crate::Files;
use crate::catalogue::{Catalogue, Line, Prototype};
use crate::field::Field;
use crate::lua::{self, Change, Shape};
use crate::value::{mod_of, same, short};

const PATCHES: &str = "content/patches.lua";

/// Where a field's value comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Default,
    /// From this prototype.
    Inherited(String),
    /// Set by another mod.
    Foreign(Line),
    /// Written out in the open mod.
    Own(Line),
    /// Worked out by the open mod's code, which the editor does not rewrite.
    Computed(Line),
}

pub(super) fn find<'a>(catalogue: &'a Catalogue, name: &str) -> Result<&'a Prototype, Problem> {
    catalogue.prototypes.get(name).ok_or_else(|| Problem::new(format!("there is no prototype \"{name}\"")))
}

fn find_trait<'a>(catalogue: &'a Catalogue, name: &str) -> Result<&'a Field, Problem> {
    let found = catalogue.traits.get(name).map(|found| &found.field);
    found.ok_or_else(|| Problem::new(format!("there is no trait \"{name}\"")))
}

/// The declaration that a change to a trait's field belongs in. With none, it needs a new patch.
fn layer_for<'a>(layers: &'a [Written], trait_name: &str, field: &str) -> Option<&'a Written> {
    let holds =
        |layer: &&Written| layer.table.get(trait_name).is_some_and(|values| values.get(field).is_some());
    let hides = |layer: &Written| {
        layer.table.get(trait_name).map_or(!layer.table.is_table(), |node| !node.is_table())
    };
    // What comes before a computed table might be overridden by it.
    let open = &layers[layers.iter().rposition(hides).map_or(0, |hidden| hidden + 1)..];
    let mut plain = open.iter().filter(|layer| layer.stands_alone || layer.kind == "prototype");
    let with_trait = plain.clone().rfind(|layer| layer.table.get(trait_name).is_some());
    open.iter().rfind(holds).or(with_trait).or(plain.next())
}

impl Workspace {
    /// The origin of each field of a prototype that is not at its default, by `trait.field`.
    pub fn origins(&self, prototype: &Prototype) -> std::collections::BTreeMap<String, Origin> {
        let layers = self.layers(&prototype.name);
        prototype.set_at.keys().map(|key| (key.clone(), self.origin(prototype, &layers, key))).collect()
    }

    /// The values, by trait, that a prototype would have if the open mod said nothing of it.
    pub(crate) fn inherited(&self, prototype: &Prototype) -> std::collections::BTreeMap<String, Value> {
        let source = match self.layers(&prototype.name).first() {
            None => Some(prototype),
            Some(_) if mod_of(&prototype.name) == self.name() => self.catalogue.parent(prototype),
            Some(_) => self.original().and_then(|original| original.prototypes.get(&prototype.name)),
        };
        source.map(|source| source.traits.clone()).unwrap_or_default()
    }

    fn origin(&self, prototype: &Prototype, layers: &[Written], key: &str) -> Origin {
        let (Some(line), Some((trait_name, field))) = (prototype.set_at.get(key), key.split_once('.')) else {
            return Origin::Default;
        };
        let (mut from, value) = (prototype, prototype.value(trait_name, field));
        let passes_on = |parent: &&Prototype| {
            parent.set_at.get(key) == Some(line) && parent.value(trait_name, field) == value
        };
        while let Some(parent) = self.catalogue.parent(from).filter(passes_on) {
            from = parent;
        }
        if from.name != prototype.name {
            return Origin::Inherited(from.name.clone());
        }
        if line.mod_name != self.name() {
            return Origin::Foreign(line.clone());
        }
        let Some(layer) =
            layers.iter().rfind(|layer| layer.path == line.path && layer.lines.contains(&line.number))
        else {
            return Origin::Computed(line.clone());
        };
        let values = layer.table.get(trait_name).unwrap_or(&layer.table);
        match values.get(field).map(|node| (node, node.computed())) {
            Some((node, None)) => Origin::Own(self.line_at(&layer.path, node.span.start)),
            other => {
                let code = other.and_then(|(_, code)| code).unwrap_or(values);
                Origin::Computed(self.line_at(&layer.path, code.span.start))
            }
        }
    }

    /// The files with a new patch, after all that the open mod already says of the prototype.
    fn with_patch(&self, prototype: &Prototype, after: Option<&Line>, table: &str) -> Result<Files, Problem> {
        let layers = self.layers(&prototype.name);
        let patched = layers.iter().filter(|layer| layer.kind == "patch").map(|layer| layer.path.as_str());
        let own = |line: &&Line| line.mod_name == self.name();
        let declared = prototype.declared_at.as_ref().filter(own).map(|line| line.path.as_str());
        let path = patched.chain(after.filter(own).map(|line| line.path.as_str())).max().or(declared);
        let mut files = self.draft.files().clone();
        self.declare(&mut files, path.unwrap_or(PATCHES), ("patch", &prototype.name), table)?;
        Ok(files)
    }

    pub(super) fn with_changes(
        &self,
        layer: &Written,
        changes: &[(Vec<lua::Step>, Change)],
    ) -> Result<Files, Problem> {
        let mut files = self.draft.files().clone();
        self.rewrite(&mut files, layer, changes)?;
        Ok(files)
    }

    /// Gives a field a value, with full names and defaults filled in as the catalogue has them. A value that
    /// code computes is overridden by a patch, even with the value that it has.
    pub fn set(&mut self, name: &str, trait_name: &str, field: &str, new: &Value) -> Result<(), Problem> {
        let catalogue = self.current()?;
        let (prototype, layers, key) =
            (find(&catalogue, name)?, self.layers(name), format!("{trait_name}.{field}"));
        let declared = find_trait(&catalogue, trait_name)?.inner(field);
        let edit = Edit { field: declared, old: prototype.value(trait_name, field), new };
        let computed = matches!(self.origin(prototype, &layers, &key), Origin::Computed(_));
        if same(edit.old, new) && !computed {
            return Ok(());
        }
        let (path, mod_name) = (keys(&[trait_name, field]), self.name().to_owned());
        let layer = layer_for(&layers, trait_name, field).filter(|_| !computed);
        let mut found = catalogue.clone();
        // The smallest change may leave something inherited showing through, which the second cannot.
        for outright in [computed, true] {
            let lua = if outright { edit.outright(&mod_name) } else { edit.on_top(&mod_name) };
            let files = match layer {
                None => self.with_patch(prototype, prototype.set_at.get(&key), &lua::nest(&path, &lua))?,
                Some(layer) if outright => self.with_changes(layer, &[(path.clone(), Change::Set(lua))])?,
                Some(layer) => {
                    let (values, mut difference) =
                        (layer.table.get(trait_name), Difference::new(&mod_name, path.clone()));
                    difference.find(values.and_then(|values| values.get(field)), edit, true);
                    self.with_changes(layer, &difference.changes)?
                }
            };
            let result = self.try_out(&files)?;
            if same(find(&result, name)?.value(trait_name, field), new) {
                self.accept(&format!("Set {key} of {}", short(name)), files, result);
                return Ok(());
            }
            found = result.into();
        }
        let setter = find(&found, name)?.set_at.get(&key).filter(|_| !new.is_null());
        Err(Problem::new(match setter {
            Some(line) => format!("the code at {line} has the last word on {key}"),
            None => format!("{key} cannot be left empty"),
        }))
    }

    /// Takes out what the open mod last wrote for a field, so that what was there before shows again.
    pub fn reset(&mut self, name: &str, trait_name: &str, field: &str) -> Result<(), Problem> {
        self.current()?;
        let (layers, label) = (self.layers(name), format!("Reset {trait_name}.{field} of {}", short(name)));
        let Some(layer) = layer_for(&layers, trait_name, field) else { return Ok(()) };
        if layer
            .table
            .get(trait_name)
            .is_some_and(|values| values.entries().len() == 1 && values.get(field).is_some())
        {
            // The trait's table goes too, unless it is what gives the prototype that trait.
            let files = self.with_changes(layer, &[(keys(&[trait_name]), Change::Delete)])?;
            let keeps_trait =
                |result: &Catalogue| find(result, name).is_ok_and(|it| it.traits.contains_key(trait_name));
            if let Some(result) = self.try_out(&files).ok().filter(keeps_trait) {
                self.accept(&label, files, result);
                return Ok(());
            }
        }
        self.commit(&label, self.with_changes(layer, &[(keys(&[trait_name, field]), Change::Delete)])?)
    }

    pub fn add_trait(&mut self, name: &str, trait_name: &str) -> Result<(), Problem> {
        let catalogue = self.current()?;
        let declared = find_trait(&catalogue, trait_name)?;
        let values = declared.shrink(&catalogue.starter(declared), &Value::Null, self.name());
        self.switch_trait(name, trait_name, true, &lua::write(&values))
    }

    pub fn remove_trait(&mut self, name: &str, trait_name: &str) -> Result<(), Problem> {
        self.switch_trait(name, trait_name, false, "remove")
    }

    fn switch_trait(&mut self, name: &str, trait_name: &str, on: bool, lua: &str) -> Result<(), Problem> {
        let catalogue = self.current()?;
        let (prototype, mut layers, path) = (find(&catalogue, name)?, self.layers(name), keys(&[trait_name]));
        let label = format!("{} {trait_name} on {}", if on { "Add" } else { "Remove" }, short(name));
        // First, take back what the open mod said; that may be enough.
        let mut attempts = Vec::new();
        let said = |layer: &&Written| {
            layer.table.get(trait_name).is_some_and(|it| on == matches!(it.shape, Shape::Remove))
        };
        let mut files = self.draft.files().clone();
        layers.sort_by_key(|layer| std::cmp::Reverse(layer.span.start));
        for layer in layers.iter().filter(said) {
            let layer = self.again(&files, layer)?;
            self.rewrite(&mut files, &layer, &[(path.clone(), Change::Delete)])?;
        }
        attempts.extend((files != *self.draft.files()).then_some(files));
        let layers = self.layers(name);
        let last = layers.iter().rfind(|layer| layer.table.get(trait_name).is_some()).or(layers.first());
        if let Some(layer) = last.filter(|layer| layer.table.is_table()) {
            attempts.push(self.with_changes(layer, &[(path.clone(), Change::Set(lua.into()))])?);
        }
        attempts.push(self.with_patch(prototype, None, &lua::nest(&path, lua))?);
        for files in attempts {
            let result = self.try_out(&files)?;
            if find(&result, name)?.traits.contains_key(trait_name) == on {
                self.accept(&label, files, result);
                return Ok(());
            }
        }
        Err(Problem::new(format!("code has the last word on whether {name} has {trait_name}")))
    }
}
