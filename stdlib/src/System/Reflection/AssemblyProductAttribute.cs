namespace System.Reflection;

public sealed class AssemblyProductAttribute : Attribute
{
    public AssemblyProductAttribute(string product) => Product = product;

    public string Product { get; }
}
