//! Values that a game wants each prototype to have to itself, such as a hotkey.

use std::collections::HashMap;

use moonkeep_sim::Problem;
use serde_json::Value;

use super::Workspace;
use crate::catalogue::{Catalogue, Prototype};
use crate::value::{items, members, mod_of, text};

/// `None` if it has none.
fn held<'a>(prototype: &'a Prototype, key: &str) -> Option<&'a Value> {
    let (trait_name, field) = key.split_once('.')?;
    Some(prototype.value(trait_name, field)).filter(|value| !value.is_null() && *value != "")
}

impl Catalogue {
    /// The parent whose value a prototype has too, in a field where it should have its own.
    pub(crate) fn shares_with_parent(&self, prototype: &Prototype, key: &str) -> Option<&Prototype> {
        let value = held(prototype, key).filter(|_| self.distinct().any(|distinct| distinct == key))?;
        self.parent(prototype).filter(|parent| !parent.is_abstract && held(parent, key) == Some(value))
    }

    /// A warning for a new prototype that has taken such a value from the one that it started like.
    pub(crate) fn borrowed_value(&self, name: &str) -> Option<Problem> {
        let new = self.prototypes.get(name)?;
        self.distinct().find_map(|key| {
            let value = held(new, key)?;
            let twin = || self.with(None).find(|other| other.name != name && held(other, key) == Some(value));
            let (other, field) = (self.shares_with_parent(new, key).or_else(twin)?, key.rsplit('.').next()?);
            let message =
                format!("{} has the {field} of {}, {}", new.title, other.title, crate::lua::write(value));
            Some(Problem::warning(message).hint("give it its own"))
        })
    }
}

impl Workspace {
    /// A warning for each two prototypes that share such a value, and are offered in one list.
    pub(super) fn clashes(&self, catalogue: &Catalogue) -> Vec<Problem> {
        let mut found = Vec::new();
        for (key, holder) in
            catalogue.distinct().flat_map(|key| catalogue.with(None).map(move |it| (key, it)))
        {
            for (trait_name, values) in
                holder.traits.iter().filter(|(name, _)| catalogue.offers_by(name, key))
            {
                for (field, list) in members(values) {
                    let mut first_with = HashMap::new();
                    for item in items(list).iter().filter_map(|item| catalogue.prototypes.get(text(item))) {
                        let Some(value) = held(item, key) else { continue };
                        let first: &Prototype = first_with.entry(value).or_insert(item);
                        if first.name != item.name {
                            found.extend(self.clash(
                                key,
                                [first, item],
                                (holder, &format!("{trait_name}.{field}")),
                            ));
                        }
                    }
                }
            }
        }
        found
    }

    /// `None` unless the open mod has a part in it.
    fn clash(
        &self,
        key: &str,
        [a, b]: [&Prototype; 2],
        (holder, list): (&Prototype, &str),
    ) -> Option<Problem> {
        let value = held(a, key)?;
        let sets =
            |it: &Prototype, key: &str| it.set_at.get(key).is_some_and(|line| line.mod_name == self.name());
        let ours = [b, a].into_iter().find(|it| mod_of(&it.name) == self.name() || sets(it, key));
        let line = ours.or(sets(holder, list).then_some(b))?.declared_at.as_ref()?;
        let (field, value) = (key.rsplit('.').next()?, crate::lua::write(value));
        let message = format!(
            "{} and {} have the same {field}, {value}, and {} lists both",
            a.title, b.title, holder.title
        );
        let package = self.catalogue.sources.as_ref()?.package(&line.mod_name)?;
        let warning = Problem::warning(message).hint("give one of them another");
        Some(warning.at_line(line.number as u32, "").in_file(package.shown_path(&line.path)))
    }
}
