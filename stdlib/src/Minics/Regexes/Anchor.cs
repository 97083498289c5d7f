namespace Minics.Regexes;

internal enum Anchor
{
    TextStart,
    TextEnd,
    TextEndOrLastNewline,
    LineStart,
    LineEnd,
    SearchStart,
    WordBoundary,
    NoWordBoundary,
}
