namespace Minics.Linq;

/// <summary>The operator that made a chain.</summary>
internal enum Joint
{
    Concat,
    Append,
    Prepend,
}
