namespace Minics.Regexes;

internal enum NodeKind
{
    Sequence,
    Alternation,
    Char,
    Set,
    Repeat,
    Capture,
    Atomic,
    Lookahead,
    Lookbehind,
    Conditional,
    GroupTest,
    Backreference,
    Anchor,
}
