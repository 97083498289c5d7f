namespace System.Runtime.CompilerServices;

public sealed class NullableContextAttribute(byte value) : Attribute
{
    public readonly byte Flag = value;
}
