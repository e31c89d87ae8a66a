//! What kind of name belongs at the end of some Lua. It goes by tokens, since text that is being typed is seldom whole.

use crate::lua::KEYWORDS;
use crate::ui::highlight;

#[derive(Debug, PartialEq)]
pub enum Wanted {
    /// Inside quotes.
    Text,
    /// After a dot, or for a method a colon. The owner is empty if it is no chain of names.
    Member {
        owner: String,
        is_method: bool,
    },
    /// Where a table's key could start.
    Key,
    Variable,
}

/// The call that a place is an argument of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call<'a> {
    /// Such as `world.spawn` or `self:emit`.
    pub callee: String,
    /// Its first argument, if that is text.
    pub name: Option<&'a str>,
    pub argument: usize,
    /// If the place is in a table, the keys that lead there. An item of a list has an empty one.
    pub keys: Option<Vec<&'a str>>,
}

#[derive(Debug, PartialEq)]
pub struct Site<'a> {
    /// What there is of the name.
    pub typed: &'a str,
    pub wanted: Wanted,
    pub call: Call<'a>,
}

pub fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|each| each == word)
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| is_word(first) && !first.is_ascii_digit()) && !is_keyword(token)
}

fn unquoted(token: &str) -> Option<&str> {
    let quote = token.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    Some(token[1..].strip_suffix(quote).unwrap_or(&token[1..]))
}

/// Words, numbers, texts and comments are whole, and every other character is a token by itself.
pub fn tokens(mut source: &str) -> Vec<&str> {
    let mut all = Vec::new();
    while let Some(first) = source.chars().next() {
        let (length, colour) = highlight::token(source);
        let (token, rest) =
            source.split_at(if colour.is_some() || is_word(first) { length } else { first.len_utf8() });
        all.push(token);
        source = rest;
    }
    all
}

/// The names, dots and colons that these tokens end with.
fn chain(tokens: &[&str]) -> String {
    let fits = |(back, token): &(usize, &&str)| match back % 2 {
        0 => is_name(token),
        _ => matches!(**token, "." | ":"),
    };
    let length = tokens.iter().rev().enumerate().take_while(fits).count();
    let (before, chain) = tokens.split_at(tokens.len() - length);
    // Two dots join texts.
    chain[usize::from(before.last() == Some(&".") && chain.first() == Some(&"."))..].concat()
}

/// The call that a table or a text would be an argument of, right after these tokens.
fn call_after<'a>(tokens: &[&'a str], open: Option<&Call<'a>>) -> Call<'a> {
    let within = |key| {
        let mut call = open.cloned().unwrap_or_default();
        call.keys.iter_mut().for_each(|keys| keys.push(key));
        call
    };
    match tokens {
        [.., key, "="] => within(*key),
        [.., "(" | "{" | ","] => within(""),
        [before @ .., "(", name, ")"] | [before @ .., name] if unquoted(name).is_some() => {
            Call { callee: chain(before), name: unquoted(name), argument: 1, keys: None }
        }
        _ => Call { callee: chain(tokens), ..Call::default() },
    }
}

/// The innermost bracket or block that is still open. A block is no call.
fn open_call<'a>(tokens: &[&'a str]) -> Option<Call<'a>> {
    let mut open = Vec::<Call>::new();
    for (place, &token) in tokens.iter().enumerate() {
        match token {
            "(" => open.push(Call { callee: chain(&tokens[..place]), ..Call::default() }),
            "{" => {
                let call = call_after(&tokens[..place], open.last());
                open.push(Call { keys: Some(call.keys.unwrap_or_default()), ..call });
            }
            "[" | "function" | "do" | "if" | "repeat" => open.push(Call::default()),
            ")" | "}" | "]" | "end" | "until" => drop(open.pop()),
            _ => {
                if let Some(call) = open.last_mut().filter(|call| call.keys.is_none()) {
                    call.name = call.name.or(unquoted(token).filter(|_| call.argument == 0));
                    call.argument += usize::from(token == ",");
                }
            }
        }
    }
    open.pop()
}

/// None in a comment or a number, and where a new name is being declared.
pub fn site(before: &str) -> Option<Site<'_>> {
    let mut tokens = tokens(before);
    let last = tokens.last().copied().unwrap_or(" ");
    let text = unquoted(last).filter(|inner| inner.len() + 1 == last.len() && !inner.ends_with('\n'));
    let word = last.starts_with(|first: char| is_word(first) && !first.is_ascii_digit()).then_some(last);
    let typed = text.or(word).inspect(|_| tokens.truncate(tokens.len() - 1));
    if typed.is_none() && last.len() > 1 || last.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    tokens.retain(|token| !token.trim().is_empty() && !token.starts_with("--"));
    let open = open_call(&tokens);
    let (wanted, call) = match &tokens[..] {
        _ if text.is_some() => (Wanted::Text, Some(call_after(&tokens, open.as_ref()))),
        [.., "local" | "for"] | [.., "local", "function"] => return None,
        [.., ".", "."] => (Wanted::Variable, None),
        [owner @ .., sign @ ("." | ":")] => {
            (Wanted::Member { owner: chain(owner), is_method: *sign == ":" }, None)
        }
        [.., "{" | "," | ";"] if open.as_ref().is_some_and(|call| call.keys.is_some()) => (Wanted::Key, open),
        _ => (Wanted::Variable, None),
    };
    Some(Site { typed: typed.unwrap_or_default(), wanted, call: call.unwrap_or_default() })
}
