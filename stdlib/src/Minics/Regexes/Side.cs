namespace Minics.Regexes;

/// <summary>What an anchor sees on one side of a position.</summary>
internal enum Side
{
    Edge,
    Newline,

    /// <summary>A newline that ends the text.</summary>
    LastNewline,
    Word,
    Other,
}
