namespace System.Runtime.CompilerServices;

public static class RuntimeFeature
{
    public const string ByRefFields = "ByRefFields";
    public const string ByRefLikeGenerics = "ByRefLikeGenerics";
    public const string CovariantReturnsOfClasses = "CovariantReturnsOfClasses";
    public const string DefaultImplementationsOfInterfaces = "DefaultImplementationsOfInterfaces";
    public const string NumericIntPtr = "NumericIntPtr";
    public const string PortablePdb = "PortablePdb";
    public const string VirtualStaticsInInterfaces = "VirtualStaticsInInterfaces";
}
