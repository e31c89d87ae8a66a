//! A function's statements and their expressions, each with its place in the text. What has no shape here is `Code`.

use std::ops::Range;

use serde_json::Value;

use super::{Entry, Node, Shape};

#[derive(Clone, Debug)]
pub(crate) struct Expression {
    /// With any brackets around it.
    pub span: Range<usize>,
    pub term: Term,
}

#[derive(Clone, Debug)]
pub(crate) enum Term {
    Literal(Value),
    /// `hero`, or `saved.alarms`.
    Name(String),
    Call(Call),
    Table(Table),
    Not(Box<Expression>),
    Length(Box<Expression>),
    Operation(String, Box<[Expression; 2]>),
    /// `function() return … end`
    Test(Box<Expression>),
    Code,
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// `wait`, `world.ticks` or `ambush:start`.
    pub callee: String,
    pub arguments: Vec<Expression>,
    /// What lies between its round brackets, if it has them.
    pub brackets: Option<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub span: Range<usize>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub key: Option<String>,
    pub start: usize,
    pub value: Expression,
    pub comma: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    /// From the word that opens it, and any comment on that, to the word that closes it.
    pub inside: Range<usize>,
    pub statements: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub span: Range<usize>,
    /// Where its semicolon and the comment on its last line end.
    pub end: usize,
    pub kind: Kind,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    /// Whole lines of comment, without their dashes.
    Note(String),
    Call(Expression),
    /// With more than one name, the others take a call's later results.
    Set {
        names: Vec<Name>,
        is_local: bool,
        value: Expression,
    },
    /// A block for each condition, and one more if there is an `else`.
    If(Vec<Expression>),
    While(Expression),
    Repeat(Expression),
    Count {
        name: Name,
        from: Expression,
        to: Expression,
    },
    Each {
        name: Name,
        list: Expression,
    },
    Return,
    Break,
    /// With the locals that it declares.
    Code(Vec<String>),
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub span: Range<usize>,
}

/// Whether this is a statement that nothing may follow.
pub(crate) fn ends_a_block(lua: &str) -> bool {
    matches!(lua.split(|each: char| !each.is_alphanumeric() && each != '_').next(), Some("return" | "break"))
}

/// How tightly an operator binds.
pub(crate) fn precedence(operator: &str) -> u8 {
    match operator {
        "or" => 1,
        "and" => 2,
        "==" | "~=" | "<" | "<=" | ">" | ">=" => 3,
        ".." => 4,
        "+" | "-" => 5,
        _ => 6,
    }
}

impl Expression {
    pub fn text(&self) -> Option<&str> {
        if let Term::Literal(value) = &self.term { value.as_str() } else { None }
    }

    pub fn call(&self) -> Option<&Call> {
        if let Term::Call(call) = &self.term { Some(call) } else { None }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Term::Table(table) = &self.term { Some(table) } else { None }
    }

    /// `None` if any of it is worked out.
    pub fn value(&self) -> Option<Value> {
        match &self.term {
            Term::Literal(value) => Some(value.clone()),
            Term::Table(Table { items, .. }) if items.iter().all(|item| item.key.is_none()) => {
                items.iter().map(|item| item.value.value()).collect()
            }
            Term::Table(Table { items, .. }) => {
                items.iter().map(|item| item.key.clone().zip(item.value.value())).collect()
            }
            _ => None,
        }
    }

    /// Visits it and all that it holds.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expression)) {
        visit(self);
        match &self.term {
            Term::Call(call) => call.arguments.iter().for_each(|each| each.walk(visit)),
            Term::Table(table) => table.items.iter().for_each(|item| item.value.walk(visit)),
            Term::Not(inner) | Term::Length(inner) | Term::Test(inner) => inner.walk(visit),
            Term::Operation(_, sides) => sides.iter().for_each(|side| side.walk(visit)),
            Term::Literal(_) | Term::Name(_) | Term::Code => {}
        }
    }
}

impl Table {
    /// Where a key is written twice, the last one counts, as in Lua.
    pub fn get(&self, key: &str) -> Option<&Expression> {
        self.items.iter().rfind(|item| item.key.as_deref() == Some(key)).map(|item| &item.value)
    }

    /// As [`super::apply`] takes it.
    pub fn node(&self) -> Node {
        let entry = |Item { key, start, value, comma }: &Item| {
            let node = Node { span: value.span.clone(), shape: Shape::Computed };
            Entry { key: key.clone(), start: *start, node, comma: *comma }
        };
        Node { span: self.span.clone(), shape: Shape::Table(self.items.iter().map(entry).collect()) }
    }
}

impl Statement {
    /// Its own, and not those of its blocks.
    pub fn expressions(&self) -> Vec<&Expression> {
        match &self.kind {
            Kind::Call(value) | Kind::Set { value, .. } | Kind::While(value) | Kind::Repeat(value) => {
                vec![value]
            }
            Kind::Each { list, .. } => vec![list],
            Kind::Count { from, to, .. } => vec![from, to],
            Kind::If(conditions) => conditions.iter().collect(),
            Kind::Note(_) | Kind::Return | Kind::Break | Kind::Code(_) => Vec::new(),
        }
    }

    /// The call that is the whole of it, or of its right side.
    pub fn call(&self) -> Option<&Call> {
        if let Kind::Call(value) | Kind::Set { value, .. } = &self.kind { value.call() } else { None }
    }

    /// Whether Lua lets nothing follow it in its block.
    pub fn is_last(&self, source: &str) -> bool {
        ends_a_block(&source[self.span.clone()])
    }
}

impl Block {
    /// Visits each statement, and then those inside it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Statement)) {
        for statement in &self.statements {
            visit(statement);
            statement.blocks.iter().for_each(|block| block.walk(visit));
        }
    }

    /// The block that a path leads to: a statement's number, one of its blocks' numbers, and so on.
    pub fn block(&self, path: &[usize]) -> Option<&Block> {
        match path {
            [] => Some(self),
            [statement, block, rest @ ..] => self.statements.get(*statement)?.blocks.get(*block)?.block(rest),
            [_] => None,
        }
    }

    pub fn statement(&self, path: &[usize]) -> Option<&Statement> {
        let (index, block) = path.split_last()?;
        self.block(block)?.statements.get(*index)
    }

    /// The path of the innermost statement that holds this place.
    pub fn path_at(&self, at: usize) -> Option<Vec<usize>> {
        let index = self.statements.iter().position(|each| (each.span.start..each.end).contains(&at))?;
        let mut blocks = self.statements[index].blocks.iter().enumerate();
        let inner = blocks.find_map(|(number, block)| Some([vec![number], block.path_at(at)?].concat()));
        Some([vec![index], inner.unwrap_or_default()].concat())
    }
}
