namespace System;

public sealed class MTAThreadAttribute : Attribute { }
