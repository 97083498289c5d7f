namespace System.Drawing;

public struct Rectangle(int x, int y, int width, int height) : IEquatable<Rectangle>
{
    public static readonly Rectangle Empty;

    public Rectangle(Point location, Size size) : this(location.X, location.Y, size.Width, size.Height) { }

    public int X { readonly get; set; } = x;
    public int Y { readonly get; set; } = y;
    public int Width { readonly get; set; } = width;
    public int Height { readonly get; set; } = height;
    public Point Location { readonly get => new Point(X, Y); set => (X, Y) = (value.X, value.Y); }
    public Size Size { readonly get => new Size(Width, Height); set => (Width, Height) = (value.Width, value.Height); }
    public readonly int Left => X;
    public readonly int Top => Y;
    public readonly int Right => X + Width;
    public readonly int Bottom => Y + Height;
    public readonly bool IsEmpty => this == default;

    public static bool operator ==(Rectangle left, Rectangle right) => left.Location == right.Location && left.Size == right.Size;

    public static bool operator !=(Rectangle left, Rectangle right) => !(left == right);

    public static Rectangle FromLTRB(int left, int top, int right, int bottom) =>
        new Rectangle(left, top, right - left, bottom - top);

    public static Rectangle Union(Rectangle a, Rectangle b) =>
        FromLTRB(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

    public static Rectangle Intersect(Rectangle a, Rectangle b)
    {
        Rectangle shared = FromLTRB(
            Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom));
        return shared.Width >= 0 && shared.Height >= 0 ? shared : default;
    }

    public void Intersect(Rectangle rect) => this = Intersect(rect, this);

    public void Offset(int x, int y) => Location += new Size(x, y);

    public void Offset(Point pos) => Offset(pos.X, pos.Y);

    public void Inflate(int width, int height) => this = FromLTRB(X - width, Y - height, Right + width, Bottom + height);

    public readonly bool Contains(int x, int y) => X <= x && x < Right && Y <= y && y < Bottom;

    public readonly bool Contains(Point pt) => Contains(pt.X, pt.Y);

    public readonly bool Contains(Rectangle rect) => X <= rect.X && rect.Right <= Right && Y <= rect.Y && rect.Bottom <= Bottom;

    public readonly bool IntersectsWith(Rectangle rect) => rect.X < Right && X < rect.Right && rect.Y < Bottom && Y < rect.Bottom;

    public readonly bool Equals(Rectangle other) => this == other;

    public override readonly bool Equals(object obj) => obj is Rectangle other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Width, Height);

    public override readonly string ToString() => $"{{X={X},Y={Y},Width={Width},Height={Height}}}";
}
