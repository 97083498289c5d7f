namespace System.Reflection;

public sealed class AssemblyTrademarkAttribute : Attribute
{
    public AssemblyTrademarkAttribute(string trademark) => Trademark = trademark;

    public string Trademark { get; }
}
