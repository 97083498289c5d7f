namespace System.Reflection;

public abstract class MemberInfo
{
    public abstract string Name { get; }

    public abstract Type DeclaringType { get; }

    public override bool Equals(object obj) => (object)this == obj;

    public override int GetHashCode() => base.GetHashCode();
}
