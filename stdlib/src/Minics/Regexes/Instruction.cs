namespace Minics.Regexes;

/// <summary>A step of a compiled pattern. Its node has the details.</summary>
internal sealed class Instruction
{
    public Operation Operation;
    public Node Node;
    public char Char;
    public CharSet Set;

    /// <summary>1, or -1 when matching from right to left.</summary>
    public int Step;

    /// <summary>Where a fork goes second, a loop leaves to, or a test goes when it passes.</summary>
    public int Target;

    /// <summary>Where a test goes when it fails, or -1 to backtrack.</summary>
    public int Otherwise = -1;

    /// <summary>The first of the registers that it uses.</summary>
    public int Register;
}
