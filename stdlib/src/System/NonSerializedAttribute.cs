namespace System;

public sealed class NonSerializedAttribute : Attribute { }
