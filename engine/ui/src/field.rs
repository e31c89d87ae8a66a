//! A field's declaration, which decides its form, its limits and how it is written.

use serde_json::{Map, Value};

use crate::value::{self, abridge, items, members, qualify, same, text};

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub kind: Kind,
    pub default: Value,
    pub doc: String,
    pub required: bool,
}

#[derive(Clone, Debug, Default)]
pub enum Kind {
    Number {
        whole: bool,
        min: Option<f64>,
        max: Option<f64>,
    },
    Boolean,
    Text,
    Colour,
    Asset,
    Choice(Vec<Value>),
    List(Box<Field>),
    Map(Box<Field>),
    /// The members are in the order of their declaration.
    Record(Vec<(String, Field)>),
    /// One that has this trait, or any.
    Prototype(Option<String>),
    /// A definition of this kind.
    Reference(String),
    /// A callback or an entity, which only code can give.
    Code,
    #[default]
    Any,
}

impl Kind {
    /// Whether its value is picked from a list.
    pub fn is_chosen(&self) -> bool {
        matches!(self, Kind::Choice(_) | Kind::Prototype(_) | Kind::Reference(_) | Kind::Asset)
    }
}

static ANY: Field = Field { kind: Kind::Any, default: Value::Null, doc: String::new(), required: false };

impl Field {
    pub fn read(declared: &Value) -> Field {
        let of = || Box::new(Field::read(&declared["of"]));
        let kind = match text(&declared["type"]) {
            name @ ("number" | "integer") => Kind::Number {
                whole: name == "integer",
                min: declared["min"].as_f64(),
                max: declared["max"].as_f64(),
            },
            "boolean" => Kind::Boolean,
            "text" | "name" | "region" => Kind::Text,
            "colour" => Kind::Colour,
            "asset" => Kind::Asset,
            "choice" => Kind::Choice(items(&declared["of"]).to_vec()),
            "list" => Kind::List(of()),
            "map" => Kind::Map(of()),
            "record" => Field::record(&[&declared["fields"]]).kind,
            "prototype" => Kind::Prototype(declared["with"].as_str().map(|with| value::short(with).into())),
            "reference" => Kind::Reference(text(&declared["kind"]).into()),
            "callback" | "entity" => Kind::Code,
            _ => Kind::Any,
        };
        let (default, doc) = (declared["default"].clone(), text(&declared["doc"]).into());
        Field { kind, default, doc, required: declared["required"] == true }
    }

    /// A record of these tables of declarations.
    pub fn record(parts: &[&Value]) -> Field {
        let mut all = Vec::new();
        for part in parts {
            let mut declared: Vec<_> = members(part).collect();
            declared.sort_by_key(|(_, field)| field["order"].as_u64());
            all.extend(declared.into_iter().map(|(name, field)| (name.clone(), Field::read(field))));
        }
        Field { kind: Kind::Record(all), ..Field::default() }
    }

    pub fn members(&self) -> &[(String, Field)] {
        if let Kind::Record(members) = &self.kind { members } else { &[] }
    }

    /// The field of a record's member, or of any item of a list or a map.
    pub fn inner(&self, key: &str) -> &Field {
        match &self.kind {
            Kind::List(of) | Kind::Map(of) => of,
            _ => self.members().iter().find(|(name, _)| name == key).map_or(&ANY, |(_, member)| member),
        }
    }

    /// Its doc, limits and name in Lua, for a tooltip.
    pub fn explanation(&self, key: &str) -> String {
        let limits = match self.kind {
            Kind::Number { min: Some(min), max: Some(max), .. } => format!("From {min} to {max}."),
            Kind::Number { min: Some(min), .. } => format!("At least {min}."),
            Kind::Number { max: Some(max), .. } => format!("At most {max}."),
            _ => String::new(),
        };
        format!("{} {limits}\nIn Lua: {key}", self.doc).trim().into()
    }

    /// Reads a number as it was typed, or says what is wrong with it.
    pub fn read_number(&self, typed: &str) -> Result<Value, String> {
        let Kind::Number { whole, min, max } = self.kind else { return Err("This is not a number.".into()) };
        if typed.trim().is_empty() && self.default.is_null() && !self.required {
            return Ok(Value::Null);
        }
        let number = typed.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        match (number, min, max) {
            (None, ..) => Err("This must be a number.".into()),
            (Some(number), ..) if whole && number.fract() != 0.0 => {
                Err("This must be a whole number.".into())
            }
            (Some(number), Some(min), _) if number < min => Err(format!("This must be at least {min}.")),
            (Some(number), _, Some(max)) if number > max => Err(format!("This must be at most {max}.")),
            (Some(number), ..) => Ok(value::number(number)),
        }
    }

    /// The least that a mod must write to get `value`. Tables merge onto `base`, or else onto their defaults.
    pub fn shrink(&self, value: &Value, base: &Value, mod_name: &str) -> Value {
        match (&self.kind, value) {
            (Kind::Prototype(_) | Kind::Reference(_) | Kind::Asset, Value::String(name)) => {
                abridge(name, mod_name).into()
            }
            (Kind::List(of), Value::Array(items)) => {
                items.iter().map(|item| of.shrink(item, &Value::Null, mod_name)).collect()
            }
            (Kind::Record(_) | Kind::Map(_), Value::Object(table)) => {
                let declared = self.members().iter().map(|(name, _)| name);
                let names: Vec<_> =
                    if self.members().is_empty() { table.keys().collect() } else { declared.collect() };
                let mut least = Map::new();
                for name in names {
                    let (member, given) = (self.inner(name), &value[name]);
                    let from_default = base.is_null() && matches!(self.kind, Kind::Record(_));
                    if !given.is_null()
                        && !same(given, if from_default { &member.default } else { &base[name] })
                    {
                        least.insert(name.clone(), member.shrink(given, &base[name], mod_name));
                    }
                }
                least.into()
            }
            _ => value.clone(),
        }
    }

    /// What the engine makes of `written`: names in full, and defaults filled in.
    pub fn expand(&self, written: &Value, mod_name: &str) -> Value {
        match (&self.kind, written) {
            (_, Value::Null) => self.default.clone(),
            (Kind::Prototype(_) | Kind::Reference(_) | Kind::Asset, Value::String(name)) => {
                qualify(name, mod_name).into()
            }
            (Kind::List(of), Value::Array(items)) => {
                items.iter().map(|item| of.expand(item, mod_name)).collect()
            }
            (Kind::Map(of), Value::Object(table)) => {
                table.iter().map(|(key, item)| (key, of.expand(item, mod_name))).collect()
            }
            (Kind::Record(all), _) => {
                let expanded =
                    all.iter().map(|(name, member)| (name, member.expand(&written[name], mod_name)));
                expanded.filter(|(_, value)| !value.is_null()).collect()
            }
            _ => written.clone(),
        }
    }

    /// Visits each name of a prototype in a value.
    pub fn each_prototype(&self, value: &mut Value, visit: &mut dyn FnMut(&mut String)) {
        match (&self.kind, value) {
            (Kind::Prototype(_), Value::String(name)) => visit(name),
            (_, Value::Array(items)) => {
                items.iter_mut().for_each(|item| self.inner("").each_prototype(item, visit))
            }
            (_, Value::Object(table)) => {
                table.iter_mut().for_each(|(key, item)| self.inner(key).each_prototype(item, visit));
            }
            _ => {}
        }
    }
}
