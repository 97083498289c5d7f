using Minics;

namespace System.Reflection;

public sealed class Missing : ISerializableOnDotNet
{
    public static readonly Missing Value = new();

    private Missing() { }
}
