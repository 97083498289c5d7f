namespace System.Reflection;

public sealed class AssemblyCultureAttribute : Attribute
{
    public AssemblyCultureAttribute(string culture) => Culture = culture;

    public string Culture { get; }
}
