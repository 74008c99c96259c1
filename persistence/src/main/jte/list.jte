@param java.util.List<String> items
@if(items.isEmpty())
  <p>None.</p>
@else
  <ul>
    @for(String item : items)
      <li>${item}</li>
    @endfor
  </ul>
@endif
