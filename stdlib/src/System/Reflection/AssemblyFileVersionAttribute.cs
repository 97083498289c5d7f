namespace System.Reflection;

public sealed class AssemblyFileVersionAttribute : Attribute
{
    public AssemblyFileVersionAttribute(string version) =>
        Version = version ?? throw new ArgumentNullException(nameof(version));

    public string Version { get; }
}
