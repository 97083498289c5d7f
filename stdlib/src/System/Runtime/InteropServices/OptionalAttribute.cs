namespace System.Runtime.InteropServices;

public sealed class OptionalAttribute : Attribute { }
