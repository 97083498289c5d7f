namespace Minics;

/// <summary>Counts the changes to the builder of an immutable collection.</summary>
internal sealed class BuilderVersion
{
    public int Changes;
}
