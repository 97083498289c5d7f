namespace Minics.Regexes;

internal enum StateKind
{
    Character,
    Anchor,
    Fork,
    OpenGroup,
    CloseGroup,
    BeginIteration,
    EndIteration,
    Accept,
}
