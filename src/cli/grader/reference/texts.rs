//! Drawing strings that a reference is likely to make something of.

use crate::cli::grader::dice::Dice;
use crate::cli::grader::java::Value;

/// Words and sentences for any reference, with a bar between them.
const WORDS: &str = "a|b|ab|Ada|Bo|cat|act|level|Hello|WORLD|apple|the|x1|42|hello world|\
                     It's 5 o'clock, Bo!|The quick brown fox jumps over the lazy dog.";
const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
const DIGITS: &str = "0123456789";
const ALPHABETS: &[&str] = &[
    "ab",
    "abAB ",
    LOWER,
    DIGITS,
    DIGITS,
    "0123456789  -",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "amnzAMNZ09 .,!?'-_",
];
const SEPARATORS: &[&str] = &["", "", " ", " ", " ", ",", ", ", "\n", "-"];
const MAX_LENGTH: usize = 80;

/// What the literals of a reference tell of the strings that it expects.
pub struct Texts {
    texts: Vec<String>,
    /// The letters that it names, in the sets in which they seem to belong together.
    alphabets: Vec<Vec<char>>,
    lengths: Vec<usize>,
}

impl Texts {
    pub fn new(literals: &[Value]) -> Self {
        let mut texts = Vec::new();
        let mut letters = Vec::new();
        let mut alphabets = Vec::new();
        let mut lengths = Vec::new();
        for literal in literals {
            match literal {
                Value::Char(letter) => letters.push(*letter),
                Value::Text(text) => {
                    if text.len() > MAX_LENGTH {
                        continue;
                    }
                    texts.push(text.clone());
                    alphabets.push(letters_of(text));
                    if text.chars().count() == 1 {
                        letters.extend(text.chars());
                    }
                }
                Value::Int(length @ 2..=40) => lengths.push(*length as usize),
                _ => {}
            }
        }
        texts.extend(letters.iter().map(char::to_string));
        // Single letters usually are an alphabet together, so that one is tried most.
        alphabets.retain(|alphabet| alphabet.len() > 1);
        if !letters.is_empty() {
            alphabets.extend(vec![letters; alphabets.len().max(1)]);
        }
        Self {
            texts,
            alphabets,
            lengths,
        }
    }

    /// The strings that the reference names, and the empty one.
    pub fn edges(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(String::as_str).chain([""])
    }

    /// The letters that the reference names, and the ends of the usual ranges.
    pub fn edge_letters(&self) -> impl Iterator<Item = char> {
        let single = self.texts.iter().filter(|text| text.chars().count() == 1);
        single
            .flat_map(|text| text.chars())
            .chain("azAZ09 ".chars())
    }

    /// A length of about a size, or one at which the reference may draw a line.
    pub fn length(&self, size: usize, dice: &mut Dice) -> usize {
        if !self.lengths.is_empty() && dice.one_in(4) {
            dice.pick(&self.lengths) + dice.pick(&[0, 1, 1, 1, 2]) - 1
        } else {
            dice.below(size + 1)
        }
    }

    fn alphabet(&self, dice: &mut Dice) -> Vec<char> {
        let mut alphabet = Vec::new();
        let has_own = !self.alphabets.is_empty() && !dice.one_in(3);
        if has_own {
            alphabet.extend(&self.alphabets[dice.below(self.alphabets.len())]);
        }
        if !has_own || dice.one_in(3) {
            alphabet.extend(dice.pick(ALPHABETS).chars());
        }
        alphabet
    }

    pub fn letter(&self, dice: &mut Dice) -> char {
        let alphabet = self.alphabet(dice);
        let letter = dice.pick(&alphabet);
        // The neighbours of a letter are the edges of a range such as 'a' to 'z'.
        let neighbour = u32::from(letter).wrapping_add_signed(dice.pick(&[0, 0, 0, 0, 1, -1]));
        char::from_u32(neighbour)
            .filter(char::is_ascii_graphic)
            .unwrap_or(letter)
    }

    /// One of the reference's own strings, a word or a number.
    fn word(&self, dice: &mut Dice) -> String {
        if !self.texts.is_empty() && !dice.one_in(3) {
            self.texts[dice.below(self.texts.len())].clone()
        } else if dice.one_in(3) {
            dice.small(100).to_string()
        } else {
            let words: Vec<&str> = WORDS.split('|').collect();
            dice.pick(&words).to_owned()
        }
    }

    pub fn draw(&self, size: usize, dice: &mut Dice) -> String {
        match dice.below(10) {
            0..=2 => self.word(dice),
            3..=6 => {
                let alphabet = self.alphabet(dice);
                spell(&alphabet, self.length(2 * size, dice), dice)
            }
            _ => {
                let words: Vec<String> =
                    (0..2 + dice.below(size)).map(|_| self.word(dice)).collect();
                words.join(dice.pick(SEPARATORS))
            }
        }
    }

    /// Strings of one length and from one alphabet, such as the rows of a board.
    pub fn grid(&self, rows: usize, width: usize, dice: &mut Dice) -> Vec<String> {
        let alphabet = self.alphabet(dice);
        (0..rows).map(|_| spell(&alphabet, width, dice)).collect()
    }

    /// A string that differs a little from another: a part of it is replaced, or it gets longer.
    pub fn vary(&self, text: &str, dice: &mut Dice) -> String {
        let mut letters: Vec<char> = text.chars().collect();
        // Where the reference takes one of its own words, it is likely to take the others too.
        let is_own_word = self.texts.iter().any(|own| own == text);
        if letters.is_empty() || is_own_word && dice.one_in(2) {
            return self.word(dice);
        }
        let separator = dice.pick(SEPARATORS);
        let at = dice.below(letters.len());
        let other = dice.below(letters.len());
        let part = at.min(other)..=at.max(other);
        match dice.below(12) {
            0 => letters[at] = self.letter(dice),
            1 => letters[at] = letters[other],
            2 => letters.swap(at, other),
            3 => letters.insert(at + dice.below(2), self.letter(dice)),
            4 => {
                letters.remove(at);
            }
            5 => {
                letters.splice(at..at, self.word(dice).chars());
            }
            6 => {
                letters.splice(part, self.word(dice).chars());
            }
            7 => return format!("{text}{separator}{}", self.word(dice)),
            8 => return format!("{text}{separator}{}", self.vary(text, dice)),
            9 => letters.reverse(),
            10 => {
                let run = vec![letters[at]; self.length(3, dice)];
                letters.splice(at..=at, run);
            }
            _ => swap_case(&mut letters[part]),
        }
        letters.into_iter().collect()
    }
}

fn spell(alphabet: &[char], length: usize, dice: &mut Dice) -> String {
    (0..length).map(|_| dice.pick(alphabet)).collect()
}

fn swap_case(letters: &mut [char]) {
    for letter in letters {
        if letter.is_ascii_uppercase() {
            letter.make_ascii_lowercase();
        } else {
            letter.make_ascii_uppercase();
        }
    }
}

/// The letters of a literal. It may be a pattern, in which `\d` and `a-z` stand for many.
fn letters_of(text: &str) -> Vec<char> {
    let text = text
        .replace(r"\d", DIGITS)
        .replace("0-9", DIGITS)
        .replace(r"\w", LOWER)
        .replace("a-z", LOWER)
        .replace("A-Z", &LOWER.to_uppercase())
        .replace(r"\s", " ");
    let is_pattern = text.contains(['[', '\\']) && text.chars().any(char::is_alphanumeric);
    text.chars()
        .filter(|&c| !is_pattern || !r"[]^$\*+".contains(c))
        .collect()
}
