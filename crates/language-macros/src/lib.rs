//! `tr!` and `plural!`. They are procedural so that, like `format!`, they can use the variables that a message names.

use proc_macro::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Expr, Ident, LitStr, Token, parse_macro_input};

/// A message in the chosen language. `angel-rescue-language` has examples.
#[proc_macro]
pub fn tr(input: TokenStream) -> TokenStream {
    let Single {
        context,
        message,
        given,
    } = parse_macro_input!(input);
    let context = match context {
        Some(context) => quote!(Some(#context)),
        None => quote!(None),
    };
    let template = quote!(::language::for_macros::look_up(#context, #message));
    let expansion = values(&[&message], given).map(|values| match values[..] {
        [] => template,
        _ => quote!(::language::for_macros::fill(#template, &[#(#values),*])),
    });
    expansion
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// A message in the form that suits a number, which the message calls `{n}`.
#[proc_macro]
pub fn plural(input: TokenStream) -> TokenStream {
    let Plural {
        one,
        several,
        number,
        mut given,
    } = parse_macro_input!(input);
    let count = Ident::new("count", proc_macro2::Span::mixed_site());
    if placeholders(&several).iter().any(|name| name == "n") {
        given.push((Ident::new("n", several.span()), syn::parse_quote!(#count)));
    }
    let expansion = values(&[&one, &several], given).map(|values| {
        quote!({
            let #count = #number;
            ::language::for_macros::fill(
                ::language::for_macros::look_up_plural(#one, #several, #count),
                &[#(#values),*],
            )
        })
    });
    expansion
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// Each `name = value` after a message.
type Given = Vec<(Ident, Expr)>;

struct Single {
    context: Option<LitStr>,
    message: LitStr,
    given: Given,
}

struct Plural {
    one: LitStr,
    several: LitStr,
    number: Expr,
    given: Given,
}

impl Parse for Single {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let first = input.parse()?;
        let (context, message) = match input.parse::<Option<Token![=>]>>()? {
            Some(_) => (Some(first), input.parse()?),
            None => (None, first),
        };
        Ok(Self {
            context,
            message,
            given: parse_given(input)?,
        })
    }
}

impl Parse for Plural {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let one = input.parse()?;
        input.parse::<Token![,]>()?;
        let several = input.parse()?;
        input.parse::<Token![,]>()?;
        Ok(Self {
            one,
            several,
            number: input.parse()?,
            given: parse_given(input)?,
        })
    }
}

fn parse_given(input: ParseStream) -> syn::Result<Given> {
    let mut given = Vec::new();
    while !input.is_empty() {
        input.parse::<Token![,]>()?;
        if !input.is_empty() {
            let name = input.parse()?;
            input.parse::<Token![=]>()?;
            given.push((name, input.parse()?));
        }
    }
    Ok(given)
}

/// What stands between each `{` and the next `}`, if that could be meant as a placeholder.
fn placeholders(message: &LitStr) -> Vec<String> {
    let text = message.value();
    let after_braces = text.split('{').skip(1);
    let insides = after_braces.filter_map(|rest| Some(rest.split_once('}')?.0));
    let is_code = |inside: &&str| inside.contains([' ', ',', ';']);
    insides
        .filter(|inside| !is_code(inside))
        .map(str::to_owned)
        .collect()
}

/// A name and a value for each placeholder.
fn values(messages: &[&LitStr], given: Given) -> syn::Result<Vec<proc_macro2::TokenStream>> {
    let span = messages[0].span();
    let mut names: Vec<String> = messages
        .iter()
        .flat_map(|message| placeholders(message))
        .collect();
    names.sort();
    names.dedup();
    if let Some((unused, _)) = given
        .iter()
        .find(|(name, _)| !names.contains(&name.to_string()))
    {
        return Err(syn::Error::new(
            unused.span(),
            "the message does not use this",
        ));
    }

    let value = |name: &String| {
        if syn::parse_str::<Ident>(name).is_err() {
            let advice = format!("`{{{name}}}` must be a plain name, for a translator to move");
            return Err(syn::Error::new(span, advice));
        }
        let variable = Ident::new(name, span);
        Ok(match given.iter().find(|(other, _)| other == name) {
            Some((_, value)) => quote!((#name, &(#value))),
            None => quote!((#name, &#variable)),
        })
    };
    names.iter().map(value).collect()
}
