using System.Collections.Generic;

namespace System.Runtime.CompilerServices;

public sealed class TupleElementNamesAttribute : Attribute
{
    public TupleElementNamesAttribute(string[] transformNames) =>
        TransformNames = transformNames ?? throw new ArgumentNullException(nameof(transformNames));

    public IList<string> TransformNames { get; }
}
