namespace Minics.Regexes;

internal enum Operation
{
    Char,
    Set,
    Run,
    Fork,
    Jump,
    Mark,
    Capture,
    EnterLoop,
    Loop,
    Iterate,
    Test,
    GroupTest,
    Backreference,
    Anchor,
    Accept,
}
