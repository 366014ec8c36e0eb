//! A source file, and the little that has to be known of it to find a solution without a JVM.

use std::fmt::{self, Display};
use std::{iter, mem};

use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;

use crate::cli::input;

#[derive(Clone, Debug, Default)]
pub struct SourceFile {
    /// The file's name, without its folder.
    pub name: String,
    pub text: String,
    /// Empty for the unnamed package.
    pub package: String,
    /// The packages that it may import from: every name that comes before a dot in an import.
    pub imports: Vec<String>,
    /// The top-level classes, interfaces, enums and records.
    pub types: Vec<String>,
    /// Those among them that are public.
    pub public_types: Vec<String>,
    pub has_byte_order_mark: bool,
    /// Whether it has bytes that are not UTF-8. In a comment they do no harm.
    pub has_bad_bytes: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct SourceLine {
    pub file: String,
    pub number: usize,
}

impl Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.number)
    }
}

impl SourceFile {
    /// Decodes UTF-8, or whatever a byte order mark announces.
    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
        Self {
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
            has_bad_bytes,
            ..Self::new(name, &input::with_lf(text.into_owned()))
        }
    }

    pub fn new(name: &str, text: &str) -> Self {
        let tokens: Vec<&str> = tokens(text).collect();
        let mut source = Self {
            name: name.to_owned(),
            text: text.to_owned(),
            ..Self::default()
        };
        for statement in tokens.split(|&token| token == ";") {
            if let ["import", "static", name @ ..] | ["import", name @ ..] = statement {
                let dots = (0..name.len()).filter(|&index| name[index] == ".");
                source.imports.extend(dots.map(|dot| name[..dot].concat()));
            } else if let ["package", name @ ..] = statement {
                source.package = name.concat();
            }
        }
        // With a brace missing, nested types cannot be told apart. Then javac has to get the file.
        let count = |brace| tokens.iter().filter(|&&token| token == brace).count();
        let is_balanced = count("{") == count("}");
        let mut depth = 0;
        let mut is_public = false;
        for pair in tokens.windows(2) {
            match pair[0] {
                "{" if is_balanced => depth += 1,
                "}" if is_balanced => depth -= 1,
                "public" if depth <= 0 => is_public = true,
                "class" | "interface" | "enum" | "record" if depth <= 0 => {
                    source.types.push(pair[1].to_owned());
                    if mem::take(&mut is_public) {
                        source.public_types.push(pair[1].to_owned());
                    }
                }
                _ => {}
            }
        }
        source
    }

    pub fn declares(&self, name: &str) -> bool {
        self.types.iter().any(|declared| declared == name)
    }

    /// Whether the code, apart from its comments and literals, has one of these words.
    pub fn mentions(&self, words: &[&str]) -> bool {
        tokens(&self.text).any(|token| words.contains(&token))
    }
}

/// The words and symbols of Java code. Comments and quoted text are left out.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    const QUOTES: [&str; 3] = [r#"""""#, "\"", "'"];
    let is_in_word = |c: char| c.is_alphanumeric() || "_$".contains(c) || !c.is_ascii();
    iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let first = rest.chars().next()?;
            if let Some(comment) = rest.strip_prefix("//") {
                rest = comment.split_once('\n')?.1;
            } else if let Some(comment) = rest.strip_prefix("/*") {
                // An unclosed comment must not hide the class, or javac would never report it.
                rest = comment.split_once("*/").map_or(comment, |(_, after)| after);
            } else if let Some(quote) = QUOTES.iter().find(|&quote| rest.starts_with(quote)) {
                rest = after_quoted(&rest[quote.len()..], quote);
            } else {
                let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
                let (token, after) = rest.split_at(word.max(first.len_utf8()));
                rest = after;
                return Some(token);
            }
        }
    })
}

/// What follows the closing quote. If that is missing, only a text block goes past its line.
fn after_quoted<'a>(text: &'a str, quote: &str) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(quote) {
            return rest;
        }
        match chars.next() {
            Some('\\') => _ = chars.next(),
            Some('\n') if quote.len() == 1 => return chars.as_str(),
            None => return "",
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_top_level_declarations_count() {
        let text = r#"/* class A */ package øvelse . uge9; // class B
            import a.b.*; import static c.D.e;
            public class C { class D {} String s = "} class E \" {"; char c = '}'; }
            record F(int x) { String s = """
                } class G " {"""; }"#;
        let source = SourceFile::new("C.java", text);
        assert_eq!(source.package, "øvelse.uge9");
        assert_eq!(source.imports, ["a", "a.b", "c", "c.D"]);
        assert_eq!(source.types, ["C", "F"]);
        assert_eq!(source.public_types, ["C"]);
    }

    #[test]
    fn a_missing_brace_quote_or_comment_end_hides_no_class() {
        let source = SourceFile::new("B.java", "class A { String s = \"x; \n /* class B {}");
        assert_eq!(source.types, ["A", "B"]);
    }
}
