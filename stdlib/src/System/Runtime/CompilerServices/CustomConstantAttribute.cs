namespace System.Runtime.CompilerServices;

public abstract class CustomConstantAttribute : Attribute
{
    protected CustomConstantAttribute() { }

    public abstract object Value { get; }
}
