namespace System.Reflection;

public sealed class AssemblyFileVersionAttribute : Attribute
{
    public AssemblyFileVersionAttribute(string version) => Version = version;

    public string Version { get; }
}
