#pragma warning disable CS0649
Console.WriteLine();

class Base
{
    public void Generic<T>() { }
    public void Plain() { }
    public int Field;
    public class Nested<T>;
    public class Simple;
}

class Derived : Base
{
    public int Generic;
    public int Plain;
    public void Field<T>() { }
    public void Nested() { }
    public void Simple<T>() { }
}

class Renewed : Base
{
    public new int Generic;
    public new void Field<T>() { }
}
