//! Deserialising that refuses unknown keys and names the key that is wrong, from both JSON and
//! JavaScript.

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::marker::PhantomData;

/// Reads an object. An error has the path of the wrong key, such as `walls[2]: `, and the cause.
///
/// It asks the source for a map, because a struct that is read from JavaScript never sees unknown keys.
pub fn read_strictly<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    source: D,
) -> Result<T, (String, D::Error)> {
    struct Object<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Object<T> {
        type Value = T;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
            T::deserialize(MapAccessDeserializer::new(map))
        }
    }

    let mut track = serde_path_to_error::Track::new();
    let object = serde_path_to_error::Deserializer::new(source, &mut track)
        .deserialize_map(Object(PhantomData));
    object.map_err(|cause| match track.path() {
        path if path.iter().next().is_none() => (String::new(), cause),
        path => (format!("{path}: "), cause),
    })
}

/// A value that is written either as a name or as a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum NameOrList<Name, Item> {
    /// Such as `"four"` or `"any"`.
    Name(Name),
    /// The items written out.
    List(Vec<Item>),
}

impl<Name: Default, Item> Default for NameOrList<Name, Item> {
    fn default() -> Self {
        NameOrList::Name(Name::default())
    }
}

// The derived version would buffer input of any depth, and could not say what is wrong with it.
impl<'de, N: Deserialize<'de>, I: Deserialize<'de>> Deserialize<'de> for NameOrList<N, I> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Either<N, I>(PhantomData<(N, I)>);

        impl<'de, N: Deserialize<'de>, I: Deserialize<'de>> Visitor<'de> for Either<N, I> {
            type Value = NameOrList<N, I>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a name or a list of pairs")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
                N::deserialize(name.into_deserializer()).map(NameOrList::Name)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(NameOrList::List)
            }
        }

        source.deserialize_any(Either(PhantomData))
    }
}
