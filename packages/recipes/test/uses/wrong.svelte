<script lang="ts">
  import '@snake/element/svelte';
</script>

<snake-game theme="drak"></snake-game>
<snake-game rules={{ colls: 9 }}></snake-game>
<snake-game onsnake-end={(event) => event.detail.points}></snake-game>
