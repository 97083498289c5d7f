namespace Minics.Emit;

/// <summary>A place that code can jump to.</summary>
internal sealed class Label
{
    public int Offset;
}
