namespace System.Reflection;

public sealed class AssemblyCopyrightAttribute : Attribute
{
    public AssemblyCopyrightAttribute(string copyright) => Copyright = copyright;

    public string Copyright { get; }
}
