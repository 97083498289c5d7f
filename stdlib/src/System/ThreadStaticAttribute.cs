namespace System;

public class ThreadStaticAttribute : Attribute { }
