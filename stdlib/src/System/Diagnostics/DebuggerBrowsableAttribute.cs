namespace System.Diagnostics;

public sealed class DebuggerBrowsableAttribute : Attribute
{
    public DebuggerBrowsableAttribute(DebuggerBrowsableState state)
    {
        if (state is < DebuggerBrowsableState.Never or > DebuggerBrowsableState.RootHidden)
            throw new ArgumentOutOfRangeException(nameof(state));
        State = state;
    }

    public DebuggerBrowsableState State { get; }
}
