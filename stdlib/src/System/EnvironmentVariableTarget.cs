namespace System;

public enum EnvironmentVariableTarget
{
    Process,
    User,
    Machine,
}
