//! The longer explanations that `minics check --explain` prints. Their text is in
//! `explanations.md`.

const TEXT: &str = include_str!("explanations.md");

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Explanation {
    pub code: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// A whole program that gets this diagnostic.
    pub wrong: &'static str,
    /// The same program, mended.
    pub right: &'static str,
}

impl Explanation {
    pub fn all() -> impl Iterator<Item = Explanation> {
        TEXT.split("\n## ").skip(1).filter_map(Explanation::parse)
    }

    fn parse(section: &'static str) -> Option<Explanation> {
        let (heading, rest) = section.split_once('\n')?;
        let (code, title) = heading.split_once(": ")?;
        let (text, rest) = rest.split_once("```cs\n")?;
        let (wrong, rest) = rest.split_once("```\n```cs\n")?;
        let (right, _) = rest.split_once("```")?;
        Some(Explanation { code, title, text: text.trim(), wrong, right })
    }
}
