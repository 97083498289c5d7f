//! Tokens. Contextual keywords are identifiers, and `>>` is two tokens, since `List<List<int>>`
//! ends with it.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Whether a line ends between this token and the one before it.
    pub starts_line: bool,
    /// Whether the lexer reported an error that may have swallowed or spoilt the text around this
    /// token.
    pub is_damaged: bool,
    pub start: u32,
    pub end: u32,
    /// For a literal, text or format, the index of its value. For an opening bracket, the index of
    /// the token that closes it, or 0. For an identifier that is not spelt as its name, one more
    /// than the index of the name.
    pub link: u32,
}

macro_rules! kinds {
    (keywords { $($keyword:ident $word:literal,)* } punctuators { $($punctuator:ident $symbol:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Kind {
            End,
            Identifier,
            Literal,
            /// An interpolated string is `StringStart`, then any mix of `StringText` and holes,
            /// then `StringEnd`.
            StringStart,
            StringText,
            StringEnd,
            /// A hole is `HoleStart`, its tokens, perhaps a `HoleFormat`, then `HoleEnd`.
            HoleStart,
            HoleFormat,
            HoleEnd,
            $($keyword,)*
            $($punctuator,)*
        }

        impl Kind {
            pub fn keyword(text: &str) -> Option<Kind> {
                match text {
                    $($word => Some(Kind::$keyword),)*
                    _ => None,
                }
            }

            pub fn is_keyword(self) -> bool {
                matches!(self, $(Kind::$keyword)|*)
            }

            /// How a keyword or a punctuator is spelt.
            pub fn text(self) -> &'static str {
                match self {
                    $(Kind::$keyword => $word,)*
                    $(Kind::$punctuator => $symbol,)*
                    _ => "",
                }
            }
        }
    };
}

kinds! {
    keywords {
        Abstract "abstract", As "as", Base "base", Bool "bool", Break "break", Byte "byte", Case "case",
        Catch "catch", Char "char", Checked "checked", Class "class", Const "const", Continue "continue",
        Decimal "decimal", Default "default", Delegate "delegate", Do "do", Double "double", Else "else",
        Enum "enum", Event "event", Explicit "explicit", Extern "extern", False "false", Finally "finally",
        Fixed "fixed", Float "float", For "for", Foreach "foreach", Goto "goto", If "if", Implicit "implicit",
        In "in", Int "int", Interface "interface", Internal "internal", Is "is", Lock "lock", Long "long",
        Namespace "namespace", New "new", Null "null", Object "object", Operator "operator", Out "out",
        Override "override", Params "params", Private "private", Protected "protected", Public "public",
        Readonly "readonly", Ref "ref", Return "return", SByte "sbyte", Sealed "sealed", Short "short",
        Sizeof "sizeof", Stackalloc "stackalloc", Static "static", String "string", Struct "struct",
        Switch "switch", This "this", Throw "throw", True "true", Try "try", Typeof "typeof", UInt "uint",
        ULong "ulong", Unchecked "unchecked", Unsafe "unsafe", UShort "ushort", Using "using", Virtual "virtual",
        Void "void", Volatile "volatile", While "while",
    }
    punctuators {
        OpenBrace "{", CloseBrace "}", OpenParen "(", CloseParen ")", OpenBracket "[", CloseBracket "]", Dot ".",
        DotDot "..", Comma ",", Colon ":", ColonColon "::", Semicolon ";", Plus "+", Minus "-", Star "*", Slash "/",
        Percent "%", Amp "&", Bar "|", Caret "^", Bang "!", Tilde "~", Assign "=", Less "<", Greater ">",
        Question "?", Coalesce "??", PlusPlus "++", MinusMinus "--", AmpAmp "&&", BarBar "||", ThinArrow "->",
        Arrow "=>", Equal "==", NotEqual "!=", LessEqual "<=", GreaterEqual ">=", ShiftLeft "<<", PlusAssign "+=",
        MinusAssign "-=", StarAssign "*=", SlashAssign "/=", PercentAssign "%=", AmpAssign "&=", BarAssign "|=",
        CaretAssign "^=", ShiftLeftAssign "<<=", CoalesceAssign "??=",
    }
}

impl Kind {
    pub fn is_closer(self) -> bool {
        use Kind::{CloseBrace, CloseBracket, CloseParen, HoleEnd, StringEnd};
        matches!(self, CloseParen | CloseBracket | CloseBrace | HoleEnd | StringEnd)
    }

    /// The token that closes this one, if it opens anything.
    pub fn closer(self) -> Option<Kind> {
        match self {
            Kind::OpenParen => Some(Kind::CloseParen),
            Kind::OpenBracket => Some(Kind::CloseBracket),
            Kind::OpenBrace => Some(Kind::CloseBrace),
            Kind::HoleStart => Some(Kind::HoleEnd),
            Kind::StringStart => Some(Kind::StringEnd),
            _ => None,
        }
    }
}
