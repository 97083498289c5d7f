namespace System.Reflection;

public sealed class AssemblyConfigurationAttribute : Attribute
{
    public AssemblyConfigurationAttribute(string configuration) => Configuration = configuration;

    public string Configuration { get; }
}
