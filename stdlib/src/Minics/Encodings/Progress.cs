namespace Minics.Encodings;

/// <summary>How far a conversion got.</summary>
internal struct Progress
{
    public int Read;
    public int Written;
    public Stop Stop;

    /// <summary>The length of the input that is invalid or incomplete.</summary>
    public int FaultLength;

    /// <summary>Whether a fallback must now stand in for some of the input.</summary>
    public readonly bool IsAtFault(bool flush) => Stop == Stop.Invalid || Stop == Stop.Incomplete && flush;

    /// <summary>Adds a conversion that went on from here.</summary>
    public void Add(Progress next)
    {
        Read += next.Read;
        Written = checked(Written + next.Written);
        Stop = next.Stop;
        FaultLength = next.FaultLength;
    }
}
