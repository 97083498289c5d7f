// Among very many overloads, only those that the arguments' types allow are tried. Every kind of conversion must count.
var p = new Loud();
Show(p.F(new C7()), p.F(new Kitten()), p.F(new Animal()), p.F(new Wolf()), p.F("text"), p.F($"{p}"), p.F(new Size()));
Show(p.F(0, 1), p.F(new List<Cat>()), p.F(new Kitten[1]), p.F((Action<object>)(_ => { })), p.F((new Wolf(), new Size())));
Show(p.F(new Box<C1>()), p.F(2, new Cat(), new Dog()), p.F(true, out var dog), p.F(c: new C39()), p.F(new Secret()), p.Reveal());
Show(Constrained(new Kitten()), ((Func<C5, int>)p.F)(null), ((Func<Kitten, string>)p.F)(null));
Made made = new C12(), converted = new Kitten();
Show(made.From, converted.From, new Made(dog).From, new Made(new C3()).From, made[new C9()], made[new Wolf()], made + new C4(), made + dog);
Show(new C31().Count(), dog.Count(), new Box<int>().Count(), new[] { dog }.Count(), "four".Count(), new C8().Number, new Kitten().Number);

string Constrained<T>(T value) where T : Cat => p.F(value);
static void Show(params object[] results) => Console.WriteLine(string.Join(" ", results));

class Animal { }
class Cat : Animal, IPet { }
class Kitten : Cat { }
class Dog : IPet { }
interface IPet { }
class Wolf { public static implicit operator Animal(Wolf wolf) => new(); }
class Tag { public static implicit operator Tag(string text) => new(); }
class Box<T> { }
struct Size { }
enum Mode { Off }
class Secret { }
class C0 { } class C1 { } class C2 { } class C3 { } class C4 { } class C5 { } class C6 { } class C7 { } class C8 { }
class C9 { } class C10 { } class C11 { } class C12 { } class C13 { } class C14 { } class C15 { } class C16 { }
class C17 { } class C18 { } class C19 { } class C20 { } class C21 { } class C22 { } class C23 { } class C24 { }
class C25 { } class C26 { } class C27 { } class C28 { } class C29 { } class C30 { } class C31 { } class C32 { }
class C33 { } class C34 { } class C35 { } class C36 { } class C37 { } class C38 { } class C39 { }

class Printer
{
    public virtual int F(C0 c) => 0; public virtual int F(C1 c) => 1; public virtual int F(C2 c) => 2;
    public virtual int F(C3 c) => 3; public virtual int F(C4 c) => 4; public virtual int F(C5 c) => 5;
    public virtual int F(C6 c) => 6; public virtual int F(C7 c) => 7; public virtual int F(C8 c) => 8;
    public virtual int F(C9 c) => 9; public virtual int F(C10 c) => 10; public virtual int F(C11 c) => 11;
    public virtual int F(C12 c) => 12; public virtual int F(C13 c) => 13; public virtual int F(C14 c) => 14;
    public virtual int F(C15 c) => 15; public virtual int F(C16 c) => 16; public virtual int F(C17 c) => 17;
    public virtual int F(C18 c) => 18; public virtual int F(C19 c) => 19; public virtual int F(C20 c) => 20;
    public virtual int F(C21 c) => 21; public virtual int F(C22 c) => 22; public virtual int F(C23 c) => 23;
    public virtual int F(C24 c) => 24; public virtual int F(C25 c) => 25; public virtual int F(C26 c) => 26;
    public virtual int F(C27 c) => 27; public virtual int F(C28 c) => 28; public virtual int F(C29 c) => 29;
    public virtual int F(C30 c) => 30; public virtual int F(C31 c) => 31; public virtual int F(C32 c) => 32;
    public virtual int F(C33 c) => 33; public virtual int F(C34 c) => 34; public virtual int F(C35 c) => 35;
    public virtual int F(C36 c) => 36; public virtual int F(C37 c) => 37; public virtual int F(C38 c) => 38;
    public virtual int F(C39 c) => 39;
    public string F(Animal animal) => "Animal";
    public string F(Cat cat) => "Cat";
    public string F(Tag tag) => "Tag";
    public string F(Size? size) => "Size?";
    public string F(Mode mode, int count) => "Mode";
    public string F(IEnumerable<Animal> animals) => "animals";
    public string F(Action<Kitten> action) => "action";
    public string F((Animal, Size) pair) => "pair";
    public string F<T>(Box<T> box) => "Box";
    public string F(int count, params IPet[] pets) => "pets";
    public string F(bool flag, out Dog dog) => (dog = new()).ToString();
    private string F(Secret secret) => "private";
    public string Reveal() => F(new Secret());
}

class Loud : Printer
{
    public override int F(C0 c) => -0; public override int F(C1 c) => -1; public override int F(C2 c) => -2;
    public override int F(C3 c) => -3; public override int F(C4 c) => -4; public override int F(C5 c) => -5;
    public override int F(C6 c) => -6; public override int F(C7 c) => -7; public override int F(C8 c) => -8;
    public override int F(C9 c) => -9; public override int F(C10 c) => -10; public override int F(C11 c) => -11;
    public override int F(C12 c) => -12; public override int F(C13 c) => -13; public override int F(C14 c) => -14;
    public override int F(C15 c) => -15; public override int F(C16 c) => -16; public override int F(C17 c) => -17;
    public override int F(C18 c) => -18; public override int F(C19 c) => -19; public override int F(C20 c) => -20;
    public override int F(C21 c) => -21; public override int F(C22 c) => -22; public override int F(C23 c) => -23;
    public override int F(C24 c) => -24; public override int F(C25 c) => -25; public override int F(C26 c) => -26;
    public override int F(C27 c) => -27; public override int F(C28 c) => -28; public override int F(C29 c) => -29;
    public override int F(C30 c) => -30; public override int F(C31 c) => -31; public override int F(C32 c) => -32;
    public override int F(C33 c) => -33; public override int F(C34 c) => -34; public override int F(C35 c) => -35;
    public override int F(C36 c) => -36; public override int F(C37 c) => -37; public override int F(C38 c) => -38;
    public override int F(C39 c) => -39;
}

class Made
{
    public object From = "none";
    public Made(C0 c) => From = 0; public Made(C1 c) => From = 1; public Made(C2 c) => From = 2;
    public Made(C3 c) => From = 3; public Made(C4 c) => From = 4; public Made(C5 c) => From = 5;
    public Made(C6 c) => From = 6; public Made(C7 c) => From = 7; public Made(C8 c) => From = 8;
    public Made(C9 c) => From = 9; public Made(C10 c) => From = 10; public Made(C11 c) => From = 11;
    public Made(C12 c) => From = 12; public Made(C13 c) => From = 13; public Made(C14 c) => From = 14;
    public Made(C15 c) => From = 15; public Made(C16 c) => From = 16; public Made(C17 c) => From = 17;
    public Made(C18 c) => From = 18; public Made(C19 c) => From = 19; public Made(C20 c) => From = 20;
    public Made(C21 c) => From = 21; public Made(C22 c) => From = 22; public Made(C23 c) => From = 23;
    public Made(C24 c) => From = 24; public Made(C25 c) => From = 25; public Made(C26 c) => From = 26;
    public Made(C27 c) => From = 27; public Made(C28 c) => From = 28; public Made(C29 c) => From = 29;
    public Made(C30 c) => From = 30; public Made(C31 c) => From = 31; public Made(C32 c) => From = 32;
    public Made(C33 c) => From = 33; public Made(C34 c) => From = 34; public Made(C35 c) => From = 35;
    public Made(C36 c) => From = 36; public Made(C37 c) => From = 37; public Made(C38 c) => From = 38;
    public Made(C39 c) => From = 39;
    public Made(IPet pet) => From = "pet";
    public int this[C0 c] => 0; public int this[C1 c] => 1; public int this[C2 c] => 2; public int this[C3 c] => 3;
    public int this[C4 c] => 4; public int this[C5 c] => 5; public int this[C6 c] => 6; public int this[C7 c] => 7;
    public int this[C8 c] => 8; public int this[C9 c] => 9; public int this[C10 c] => 10; public int this[C11 c] => 11;
    public int this[C12 c] => 12; public int this[C13 c] => 13; public int this[C14 c] => 14;
    public int this[C15 c] => 15; public int this[C16 c] => 16; public int this[C17 c] => 17;
    public int this[C18 c] => 18; public int this[C19 c] => 19; public int this[C20 c] => 20;
    public int this[C21 c] => 21; public int this[C22 c] => 22; public int this[C23 c] => 23;
    public int this[C24 c] => 24; public int this[C25 c] => 25; public int this[C26 c] => 26;
    public int this[C27 c] => 27; public int this[C28 c] => 28; public int this[C29 c] => 29;
    public int this[C30 c] => 30; public int this[C31 c] => 31; public int this[C32 c] => 32;
    public int this[C33 c] => 33; public int this[C34 c] => 34; public int this[C35 c] => 35;
    public int this[C36 c] => 36; public int this[C37 c] => 37; public int this[C38 c] => 38;
    public int this[C39 c] => 39;
    public string this[Animal animal] => "Animal";
    public static int operator +(Made m, C0 c) => 0; public static int operator +(Made m, C1 c) => 1;
    public static int operator +(Made m, C2 c) => 2; public static int operator +(Made m, C3 c) => 3;
    public static int operator +(Made m, C4 c) => 4; public static int operator +(Made m, C5 c) => 5;
    public static int operator +(Made m, C6 c) => 6; public static int operator +(Made m, C7 c) => 7;
    public static int operator +(Made m, C8 c) => 8; public static int operator +(Made m, C9 c) => 9;
    public static int operator +(Made m, C10 c) => 10; public static int operator +(Made m, C11 c) => 11;
    public static int operator +(Made m, C12 c) => 12; public static int operator +(Made m, C13 c) => 13;
    public static int operator +(Made m, C14 c) => 14; public static int operator +(Made m, C15 c) => 15;
    public static int operator +(Made m, C16 c) => 16; public static int operator +(Made m, C17 c) => 17;
    public static int operator +(Made m, C18 c) => 18; public static int operator +(Made m, C19 c) => 19;
    public static int operator +(Made m, C20 c) => 20; public static int operator +(Made m, C21 c) => 21;
    public static int operator +(Made m, C22 c) => 22; public static int operator +(Made m, C23 c) => 23;
    public static int operator +(Made m, C24 c) => 24; public static int operator +(Made m, C25 c) => 25;
    public static int operator +(Made m, C26 c) => 26; public static int operator +(Made m, C27 c) => 27;
    public static int operator +(Made m, C28 c) => 28; public static int operator +(Made m, C29 c) => 29;
    public static int operator +(Made m, C30 c) => 30; public static int operator +(Made m, C31 c) => 31;
    public static int operator +(Made m, C32 c) => 32; public static int operator +(Made m, C33 c) => 33;
    public static int operator +(Made m, C34 c) => 34; public static int operator +(Made m, C35 c) => 35;
    public static int operator +(Made m, C36 c) => 36; public static int operator +(Made m, C37 c) => 37;
    public static int operator +(Made m, C38 c) => 38; public static int operator +(Made m, C39 c) => 39;
    public static string operator +(Made m, IPet pet) => "pet";
    public static implicit operator Made(C0 c) => new(c); public static implicit operator Made(C1 c) => new(c);
    public static implicit operator Made(C2 c) => new(c); public static implicit operator Made(C3 c) => new(c);
    public static implicit operator Made(C4 c) => new(c); public static implicit operator Made(C5 c) => new(c);
    public static implicit operator Made(C6 c) => new(c); public static implicit operator Made(C7 c) => new(c);
    public static implicit operator Made(C8 c) => new(c); public static implicit operator Made(C9 c) => new(c);
    public static implicit operator Made(C10 c) => new(c); public static implicit operator Made(C11 c) => new(c);
    public static implicit operator Made(C12 c) => new(c); public static implicit operator Made(C13 c) => new(c);
    public static implicit operator Made(C14 c) => new(c); public static implicit operator Made(C15 c) => new(c);
    public static implicit operator Made(C16 c) => new(c); public static implicit operator Made(C17 c) => new(c);
    public static implicit operator Made(C18 c) => new(c); public static implicit operator Made(C19 c) => new(c);
    public static implicit operator Made(C20 c) => new(c); public static implicit operator Made(C21 c) => new(c);
    public static implicit operator Made(C22 c) => new(c); public static implicit operator Made(C23 c) => new(c);
    public static implicit operator Made(C24 c) => new(c); public static implicit operator Made(C25 c) => new(c);
    public static implicit operator Made(C26 c) => new(c); public static implicit operator Made(C27 c) => new(c);
    public static implicit operator Made(C28 c) => new(c); public static implicit operator Made(C29 c) => new(c);
    public static implicit operator Made(C30 c) => new(c); public static implicit operator Made(C31 c) => new(c);
    public static implicit operator Made(C32 c) => new(c); public static implicit operator Made(C33 c) => new(c);
    public static implicit operator Made(C34 c) => new(c); public static implicit operator Made(C35 c) => new(c);
    public static implicit operator Made(C36 c) => new(c); public static implicit operator Made(C37 c) => new(c);
    public static implicit operator Made(C38 c) => new(c); public static implicit operator Made(C39 c) => new(c);
    public static implicit operator Made(Cat cat) => new(cat);
}

static class Extensions
{
    public static int Count(this C0 c) => 0; public static int Count(this C1 c) => 1;
    public static int Count(this C2 c) => 2; public static int Count(this C3 c) => 3;
    public static int Count(this C4 c) => 4; public static int Count(this C5 c) => 5;
    public static int Count(this C6 c) => 6; public static int Count(this C7 c) => 7;
    public static int Count(this C8 c) => 8; public static int Count(this C9 c) => 9;
    public static int Count(this C10 c) => 10; public static int Count(this C11 c) => 11;
    public static int Count(this C12 c) => 12; public static int Count(this C13 c) => 13;
    public static int Count(this C14 c) => 14; public static int Count(this C15 c) => 15;
    public static int Count(this C16 c) => 16; public static int Count(this C17 c) => 17;
    public static int Count(this C18 c) => 18; public static int Count(this C19 c) => 19;
    public static int Count(this C20 c) => 20; public static int Count(this C21 c) => 21;
    public static int Count(this C22 c) => 22; public static int Count(this C23 c) => 23;
    public static int Count(this C24 c) => 24; public static int Count(this C25 c) => 25;
    public static int Count(this C26 c) => 26; public static int Count(this C27 c) => 27;
    public static int Count(this C28 c) => 28; public static int Count(this C29 c) => 29;
    public static int Count(this C30 c) => 30; public static int Count(this C31 c) => 31;
    public static int Count(this C32 c) => 32; public static int Count(this C33 c) => 33;
    public static int Count(this C34 c) => 34; public static int Count(this C35 c) => 35;
    public static int Count(this C36 c) => 36; public static int Count(this C37 c) => 37;
    public static int Count(this C38 c) => 38; public static int Count(this C39 c) => 39;
    public static string Count(this IPet pet) => "pet";
    public static string Count<T>(this Box<T> box) => "Box";
    public static string Count(this Dog[] dogs) => "dogs";
    public static string F(this Printer printer, Secret secret) => "extension";
    extension(C0 c) { public int Number => 0; } extension(C1 c) { public int Number => 1; }
    extension(C2 c) { public int Number => 2; } extension(C3 c) { public int Number => 3; }
    extension(C4 c) { public int Number => 4; } extension(C5 c) { public int Number => 5; }
    extension(C6 c) { public int Number => 6; } extension(C7 c) { public int Number => 7; }
    extension(C8 c) { public int Number => 8; } extension(C9 c) { public int Number => 9; }
    extension(C10 c) { public int Number => 10; } extension(C11 c) { public int Number => 11; }
    extension(C12 c) { public int Number => 12; } extension(C13 c) { public int Number => 13; }
    extension(C14 c) { public int Number => 14; } extension(C15 c) { public int Number => 15; }
    extension(C16 c) { public int Number => 16; } extension(C17 c) { public int Number => 17; }
    extension(C18 c) { public int Number => 18; } extension(C19 c) { public int Number => 19; }
    extension(C20 c) { public int Number => 20; } extension(C21 c) { public int Number => 21; }
    extension(C22 c) { public int Number => 22; } extension(C23 c) { public int Number => 23; }
    extension(C24 c) { public int Number => 24; } extension(C25 c) { public int Number => 25; }
    extension(C26 c) { public int Number => 26; } extension(C27 c) { public int Number => 27; }
    extension(C28 c) { public int Number => 28; } extension(C29 c) { public int Number => 29; }
    extension(C30 c) { public int Number => 30; } extension(C31 c) { public int Number => 31; }
    extension(C32 c) { public int Number => 32; } extension(C33 c) { public int Number => 33; }
    extension(C34 c) { public int Number => 34; } extension(C35 c) { public int Number => 35; }
    extension(C36 c) { public int Number => 36; } extension(C37 c) { public int Number => 37; }
    extension(C38 c) { public int Number => 38; } extension(C39 c) { public int Number => 39; }
    extension(Animal animal) { public string Number => "Animal"; }
}
