namespace System.Reflection;

public sealed class AssemblyCompanyAttribute : Attribute
{
    public AssemblyCompanyAttribute(string company) => Company = company;

    public string Company { get; }
}
